-- +goose Up
ALTER TABLE installation
    -- Names this database to a Temporal namespace. A restore gets a new one, since its original may live on.
    ADD database_id   text NOT NULL DEFAULT gen_random_uuid()::text,
    -- What database_home() said when usher last started. NULL before the first start.
    ADD home          text,
    -- When usher last found itself in a restore, and when that restore's newest event had happened.
    ADD restored_at   timestamptz,
    ADD known_until   timestamptz,
    ADD resumed_at    timestamptz,
    -- The providers have yet to list the payments made since then.
    ADD unlisted_from timestamptz,
    -- They are not asked again before then.
    ADD list_after    timestamptz;

-- usher restore leaves this comment, because a dump from before this migration knows no home.
UPDATE installation SET home = 'elsewhere' WHERE obj_description('goose_db_version'::regclass, 'pg_class') = 'restored';

-- +goose StatementBegin
-- Where the data lives. Any dump and restore changes it, whoever ran them, and a failover doesn't.
-- The table's own OID tells a restore over the same database. The embedded server, which has no
-- standby, is told which files it runs on, so a copy of those changes it too.
CREATE FUNCTION database_home() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT concat_ws('/', system_identifier, (SELECT oid FROM pg_database WHERE datname = current_database()), 'installation'::regclass::oid,
                             current_setting('usher.files', true))
            FROM pg_control_system());
END $$;

-- Whether the database is a restore or a copy that no admin has resumed. It then sells and refunds nothing.
CREATE FUNCTION awaits_resume() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT restored_at IS NOT NULL AND resumed_at IS NULL OR (home <> database_home()) IS TRUE FROM installation);
END $$;
-- +goose StatementEnd

-- Money that a provider took under an id of usher's which is in no booking.
CREATE TABLE unknown_payments (
    id          text PRIMARY KEY,
    provider    text NOT NULL,
    -- What finds it in the provider's dashboard.
    ref         text NOT NULL,
    -- 0 and '' until the provider has said how much.
    amount      bigint NOT NULL,
    currency    text NOT NULL,
    found_at    timestamptz NOT NULL DEFAULT now(),
    resolved_at timestamptz,
    resolved_by text REFERENCES users,
    note        text NOT NULL DEFAULT ''
);
