-- +goose Up
-- When the device says that it made the scan.
ALTER TABLE scans ADD scanned_at timestamptz;

-- What doors did with scans that usher gave no verdict on. Rows are only added: taking an admission back is a second row.
CREATE TABLE offline_scans (
    ticket_id   text NOT NULL REFERENCES tickets,
    user_id     text NOT NULL,
    scan_id     text NOT NULL,
    admitted    boolean NOT NULL,
    scanned_at  timestamptz NOT NULL,
    received_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (ticket_id, user_id, scan_id, admitted)
);

-- An offline admission that usher would have refused.
CREATE TABLE door_conflicts (
    ticket_id   text NOT NULL REFERENCES tickets,
    user_id     text NOT NULL,
    scan_id     text NOT NULL,
    code        text NOT NULL CONSTRAINT door_conflict_known
                CHECK (code IN ('admitted_twice', 'admitted_void', 'admitted_old_code', 'admitted_wrong_show')),
    admitted_at timestamptz NOT NULL,
    resolved_at timestamptz,
    resolved_by text,
    note        text NOT NULL DEFAULT '',
    PRIMARY KEY (ticket_id, user_id, scan_id)
);
