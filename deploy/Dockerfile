FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# As process 1, Node would ignore a SIGTERM that came while it starts, and would reap no orphan of a stdio server.
RUN apt-get update && apt-get install -y --no-install-recommends tini && rm -rf /var/lib/apt/lists/*
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0
# Root owns these, so a service cannot change its own code.
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/presets presets
# The user "node", by number, since Kubernetes cannot tell from a name that it is not root.
USER 1000:1000
ENTRYPOINT ["tini", "--", "node", "/app/bin/toolwarden.js"]
