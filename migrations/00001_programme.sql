-- +goose Up
-- btree_gist lets the exclusion constraint on shows compare screen ids.
CREATE EXTENSION IF NOT EXISTS btree_gist;

CREATE TABLE cinemas (
    id                  text PRIMARY KEY,
    name                text NOT NULL,
    city                text NOT NULL,
    time_zone           text NOT NULL,
    currency            text NOT NULL,
    no_orphan_seats     boolean NOT NULL DEFAULT false,
    cleaning_minutes    integer NOT NULL DEFAULT 0,
    -- Before the start; negative keeps online sales open into the show.
    sales_close_minutes integer NOT NULL DEFAULT 0,
    free_refund_minutes integer NOT NULL DEFAULT 120,
    last_refund_minutes integer NOT NULL DEFAULT 30,
    -- For each seat, and never more than its price.
    refund_fee          bigint NOT NULL DEFAULT 0,
    check_in_minutes    integer NOT NULL DEFAULT 60,
    -- The local hour at which a business day begins.
    day_starts_hour     integer NOT NULL DEFAULT 6,
    -- The first is the default.
    ticket_types        text[] NOT NULL DEFAULT '{adult,child,student,senior}',
    price_rules         jsonb NOT NULL DEFAULT '[]',
    created_at          timestamptz NOT NULL DEFAULT now(),
    retired_at          timestamptz,
    CONSTRAINT refund_limits_in_order CHECK (free_refund_minutes >= last_refund_minutes),
    CONSTRAINT refund_fee_not_negative CHECK (refund_fee >= 0)
);

CREATE TABLE screens (
    id         text PRIMARY KEY,
    cinema_id  text NOT NULL REFERENCES cinemas,
    name       text NOT NULL,
    plan       jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    retired_at timestamptz
);
CREATE INDEX screens_by_cinema ON screens (cinema_id);

-- The seats of a screen's plan, from which each new show's are copied.
CREATE TABLE seats (
    screen_id text NOT NULL REFERENCES screens,
    seat      text NOT NULL,
    blocked   boolean NOT NULL DEFAULT false,
    PRIMARY KEY (screen_id, seat)
);

CREATE TABLE movies (
    id              text PRIMARY KEY,
    title           text NOT NULL,
    runtime_minutes integer NOT NULL CONSTRAINT runtime_positive CHECK (runtime_minutes > 0),
    synopsis        text NOT NULL DEFAULT '',
    poster_url      text NOT NULL DEFAULT '',
    age_rating      text NOT NULL DEFAULT '',
    released_on     date,
    created_at      timestamptz NOT NULL DEFAULT now(),
    retired_at      timestamptz
);

CREATE TABLE shows (
    id            text PRIMARY KEY,
    movie_id      text NOT NULL REFERENCES movies,
    screen_id     text NOT NULL REFERENCES screens,
    cinema_id     text NOT NULL REFERENCES cinemas,
    starts_at     timestamptz NOT NULL,
    ends_at       timestamptz NOT NULL,
    -- The end, plus the cleaning gap.
    busy_until    timestamptz NOT NULL,
    base_price    bigint NOT NULL CONSTRAINT base_price_not_negative CHECK (base_price >= 0),
    language      text NOT NULL DEFAULT '',
    format        text NOT NULL DEFAULT '',
    sales_open_at timestamptz,
    status        text NOT NULL DEFAULT 'scheduled'
        CONSTRAINT show_status_known CHECK (status IN ('scheduled', 'paused', 'cancelled')),
    cancel_reason text NOT NULL DEFAULT '',
    cancelled_at  timestamptz,
    created_at    timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT show_times_in_order CHECK (starts_at < ends_at AND ends_at <= busy_until),
    CONSTRAINT shows_do_not_overlap
        EXCLUDE USING gist (screen_id WITH =, tstzrange(starts_at, busy_until) WITH &&) WHERE (status <> 'cancelled')
);
CREATE INDEX shows_by_start ON shows (starts_at, id);
CREATE INDEX shows_by_cinema ON shows (cinema_id, starts_at);
CREATE INDEX shows_by_movie ON shows (movie_id, starts_at);

-- A seat that is 'held' past held_until is free: nothing has to clean it up.
-- No index covers a column that changes, so a hold rewrites none.
CREATE TABLE show_seats (
    show_id    text NOT NULL REFERENCES shows ON DELETE CASCADE,
    seat       text NOT NULL,
    state      text NOT NULL DEFAULT 'available'
        CONSTRAINT seat_state_known CHECK (state IN ('available', 'held', 'sold', 'blocked')),
    booking_id text,
    held_until timestamptz,
    -- A block that found the seat taken applies when its booking lets go.
    block_when_free boolean NOT NULL DEFAULT false,
    PRIMARY KEY (show_id, seat),
    CONSTRAINT taken_seat_has_owner CHECK ((booking_id IS NOT NULL) = (state IN ('held', 'sold'))),
    CONSTRAINT held_seat_has_deadline CHECK ((held_until IS NOT NULL) = (state = 'held'))
) WITH (fillfactor = 70);

-- Uses are counted from bookings, so an expired hold gives its use back.
CREATE TABLE promo_codes (
    id          text PRIMARY KEY,
    cinema_id   text NOT NULL REFERENCES cinemas,
    code        text NOT NULL CONSTRAINT code_in_capitals CHECK (code = upper(code)),
    percent_off integer NOT NULL DEFAULT 0,
    amount_off  bigint NOT NULL DEFAULT 0,
    max_uses    integer,
    valid_from  timestamptz,
    valid_until timestamptz,
    created_at  timestamptz NOT NULL DEFAULT now(),
    retired_at  timestamptz,
    CONSTRAINT one_kind_of_discount CHECK ((percent_off BETWEEN 1 AND 100 AND amount_off = 0) OR (percent_off = 0 AND amount_off > 0))
);
CREATE UNIQUE INDEX promo_code_unique ON promo_codes (cinema_id, code) WHERE retired_at IS NULL;
