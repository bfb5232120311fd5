"""What a link shows in a chat app: a title, a sentence and a picture."""
