# The site on HTTPS, with a daily backup. Put DOMAIN=your.domain in .env; docs/hosting.md has the rest.
name: rummy

x-site: &site
  build:
    context: .
    args: [BASE]
  init: true
  restart: unless-stopped
  environment:
    RUMMY_HTTPS: "on"
    RUMMY_ALLOWED_HOSTS: ${DOMAIN:?Put DOMAIN=your.domain in a file named .env}
    # Docker chooses Caddy's address from these. The site has no port that others could reach.
    RUMMY_TRUSTED_PROXIES: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    RUMMY_SECRET_KEY: ${RUMMY_SECRET_KEY:-}
    DATABASE_URL: ${POSTGRES_PASSWORD:+postgres://rummy:${POSTGRES_PASSWORD}@postgres/rummy}
  volumes:
    - data:/data
    - backups:/backups

services:
  site:
    <<: *site
    depends_on:
      postgres: {condition: service_healthy, required: false}

  backup:
    <<: *site
    # A day's backup is never made again, so a restart after a mistake can't overwrite the good one.
    command:
      - sh
      - -c
      - |
        while true; do
          test -e "/backups/rummy-$$(date -u +%F).gz" || rummy-site backup /backups --keep 30
          sleep 1h
        done
    healthcheck: {disable: true}
    depends_on:
      site: {condition: service_healthy}

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: rummy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 5s
      retries: 24
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  backups:
  certificates:
  postgres:
