"""Community bots, which play over webhooks."""
