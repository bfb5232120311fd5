x-rotated-logs: &rotated-logs
  driver: json-file
  options:
    max-size: 10m
    max-file: "5"

services:
  game:
    build: .
    environment:
      ACROSSWORDS_MONGO_URI: mongodb://mongo/acrosswords
    ports:
      - "8000:8000"
    depends_on:
      - mongo
    logging: *rotated-logs
    restart: unless-stopped
  mongo:
    image: mongo:8.0
    command: [mongod, --quiet]
    environment:
      # The image sets this to 0, with which MongoDB 8 may not start on Linux 6.19 and newer.
      GLIBC_TUNABLES: glibc.pthread.rseq=1
    ulimits:
      nofile: 64000
    logging: *rotated-logs
    volumes:
      - data:/data/db
    restart: unless-stopped

volumes:
  data:
