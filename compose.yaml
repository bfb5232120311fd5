services:
  game:
    build: .
    environment:
      ACROSSWORDS_MONGO_URI: mongodb://mongo/acrosswords
    ports:
      - "8000:8000"
    depends_on:
      - mongo
    restart: unless-stopped
  mongo:
    image: mongo:8.0
    volumes:
      - data:/data/db
    restart: unless-stopped

volumes:
  data:
