FROM golang:1.26.8-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN --mount=type=cache,target=/go/pkg/mod go mod download
COPY . .
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /usher ./cmd/usher

# The image has no PostgreSQL: set USHER_DATABASE_URL.
FROM alpine:3.23
RUN adduser -D -u 10001 usher
COPY --from=build /usher /usr/local/bin/usher
USER 10001
ENV USHER_LISTEN=0.0.0.0:8080
EXPOSE 8080
# An upgrade migrates the database before usher answers, which takes minutes on years of sales.
HEALTHCHECK --interval=5s --timeout=3s --start-period=15m \
    CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["usher"]
CMD ["serve"]
