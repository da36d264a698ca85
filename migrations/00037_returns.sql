-- +goose Up
ALTER TABLE cinemas
    ADD film_week_starts text NOT NULL DEFAULT 'fri'
        CONSTRAINT film_week_starts_on_a_weekday CHECK (film_week_starts IN ('mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun')),
    -- [{name, percent, base}], as they were last set.
    ADD levies           jsonb NOT NULL DEFAULT '[]',
    -- [{from, levies}], oldest first. Returns read only this.
    ADD levy_history     jsonb NOT NULL DEFAULT '[]';

ALTER TABLE movies ADD distributor text NOT NULL DEFAULT '';
