-- +goose Up
-- A guest is a user without an email.
CREATE TABLE users (
    id            text PRIMARY KEY,
    email         text CONSTRAINT one_account_an_email UNIQUE,
    name          text NOT NULL DEFAULT '',
    password_hash text,
    created_at    timestamptz NOT NULL DEFAULT now()
);

-- Whoever presents --admin-token acts as this user.
INSERT INTO users (id, name) VALUES ('admin-token', 'Admin token');

-- Staff are the users who have a grant.
CREATE TABLE grants (
    user_id   text NOT NULL REFERENCES users,
    role      text NOT NULL CONSTRAINT role_known CHECK (role IN ('door', 'cashier', 'operator', 'support', 'admin')),
    -- NULL means every cinema, those opened later too.
    cinema_id text CONSTRAINT grant_cinema_exists REFERENCES cinemas
);
CREATE UNIQUE INDEX grant_unique ON grants (user_id, role, coalesce(cinema_id, ''));

CREATE TABLE tokens (
    hash       bytea PRIMARY KEY,
    user_id    text NOT NULL REFERENCES users,
    purpose    text NOT NULL DEFAULT 'session' CONSTRAINT purpose_known CHECK (purpose IN ('session', 'link', 'reset')),
    booking_id text,
    expires_at timestamptz NOT NULL,
    CONSTRAINT link_opens_one_booking CHECK ((booking_id IS NOT NULL) = (purpose = 'link'))
);
CREATE INDEX tokens_by_user ON tokens (user_id);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);

-- Counted for any address, so that being throttled says nothing about who has an account.
CREATE TABLE password_attempts (
    email_hash bytea PRIMARY KEY,
    attempts   integer NOT NULL DEFAULT 1,
    expires_at timestamptz NOT NULL
);
CREATE INDEX attempts_by_expiry ON password_attempts (expires_at);
