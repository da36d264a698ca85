-- +goose Up
-- A guest is a user without an email.
CREATE TABLE users (
    id            text PRIMARY KEY,
    email         text UNIQUE,
    name          text NOT NULL DEFAULT '',
    password_hash text,
    created_at    timestamptz NOT NULL DEFAULT now()
);

-- Whoever presents --admin-token acts as this user.
INSERT INTO users (id, name) VALUES ('admin-token', 'Admin token');

CREATE TABLE tokens (
    hash       bytea PRIMARY KEY,
    user_id    text NOT NULL REFERENCES users,
    expires_at timestamptz NOT NULL
);
