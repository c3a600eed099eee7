# In this folder, with any settings in a file .env beside it:
#   docker compose up -d                                  # http://localhost:8080/
#   docker compose --profile https up -d                  # needs TWINPAD_DOMAIN
#   docker compose --profile https --profile turn up -d   # and TWINPAD_TURN_URL and TWINPAD_TURN_SECRET
name: twinpad

services:
  relay:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    restart: unless-stopped
    environment:
      TWINPAD_DATA: /data
      TWINPAD_TRUSTED_PROXY: 172.29.87.2
      TWINPAD_KEY: ${TWINPAD_KEY:-}
      TWINPAD_ALLOW_ORIGIN: ${TWINPAD_ALLOW_ORIGIN:-}
      TWINPAD_LIMIT: ${TWINPAD_LIMIT:-}
      TWINPAD_TURN_URL: ${TWINPAD_TURN_URL:-}
      TWINPAD_TURN_SECRET: ${TWINPAD_TURN_SECRET:-}
    ports:
      # TWINPAD_LISTEN=0.0.0.0 lets your network in without Caddy.
      - ${TWINPAD_LISTEN:-127.0.0.1}:8080:8080
      # STUN. The page asks for the relay's own port number, so the two must be equal.
      - 8080:8080/udp
    volumes:
      - data:/data

  caddy:
    profiles: [https]
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      TWINPAD_DOMAIN: ${TWINPAD_DOMAIN:-localhost}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./compose.Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.29.87.2

  coturn:
    profiles: [turn]
    image: docker.io/coturn/coturn:4
    restart: unless-stopped
    # It relays on thousands of UDP ports.
    network_mode: host
    environment:
      TWINPAD_TURN_SECRET: ${TWINPAD_TURN_SECRET:-}
    volumes:
      - ./turnserver.conf:/etc/twinpad/turnserver.conf:ro,z
    # The secret goes into a file, so that it stays out of the process list.
    entrypoint:
      - sh
      - -ec
      - |
        cp /etc/twinpad/turnserver.conf /tmp/turnserver.conf
        echo "static-auth-secret=$${TWINPAD_TURN_SECRET:?}" >>/tmp/turnserver.conf
        exec turnserver -c /tmp/turnserver.conf

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.87.0/24
          ip_range: 172.29.87.128/25
          gateway: 172.29.87.1

volumes:
  data:
  certificates:
