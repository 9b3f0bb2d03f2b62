# Both builds run on the builder's own processor, whichever platform the image is for.
FROM --platform=$BUILDPLATFORM node:20-bookworm-slim AS web
WORKDIR /src
COPY package.json package-lock.json .npmrc ./
RUN npm ci --no-audit --no-fund
# The web apps also import from domain/ and docs/partners.md.
COPY . .
RUN npm run build

FROM --platform=$BUILDPLATFORM golang:1.26-bookworm AS server
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
COPY --from=web /src/web/dist web/dist
ARG TARGETOS TARGETARCH VERSION COMMIT
RUN --mount=type=cache,target=/root/.cache/go-build make binary GOOS=$TARGETOS GOARCH=$TARGETARCH

FROM alpine:3.22
# poppler-utils draws the previews of PDF files.
RUN apk add --no-cache ca-certificates poppler-utils \
    && addgroup -g 10001 theke && adduser -D -H -u 10001 -G theke theke \
    && install -d -o theke -g theke -m 700 /data /backups
COPY --from=server /src/bin/theke /usr/local/bin/theke
COPY LICENSE /usr/share/doc/theke/

USER 10001:10001
WORKDIR /data
ENV THEKE_DATA=/data THEKE_LISTEN=:8080
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=1m CMD ["wget", "-q", "-Y", "off", "-O", "/dev/null", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["theke"]
CMD ["serve"]
