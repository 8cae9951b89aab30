# Untried: no Docker engine has built this file.
FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm run build

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/dist dist
COPY --from=build /app/content content
RUN mkdir /data && chown node /data
USER node
ENV MERGERACE_HOST=0.0.0.0 MERGERACE_PORT=2567 MERGERACE_DATA=/data
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MERGERACE_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/mergerace.js", "serve"]
