x-boneyard: &boneyard
  build: .
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped
  stop_grace_period: 25s
  healthcheck:
    test: [CMD, boneyard, health]
    interval: 10s
    timeout: 5s

services:
  # docker compose up
  boneyard:
    <<: *boneyard
    ports: ["127.0.0.1:8080:8080"]

  # docker compose --profile scaled up proxy
  replica:
    <<: *boneyard
    profiles: [scaled]
    deploy:
      replicas: 3

  proxy:
    image: nginx:1.28-alpine
    profiles: [scaled]
    user: nginx
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped
    # Large bodies wait in /tmp, which is on disk so that they take no memory.
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro", /tmp]
    ports: ["127.0.0.1:8081:8081"]
    depends_on:
      replica:
        condition: service_healthy
