package store

import (
	"context"
	"maps"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

// A hold reserves a balance by writing its tender, and only confirming spends it. So the balance is free
// at the deadline with nothing to undo. What is reserved is summed in a statement after the lock's own.
const lockAccounts = `SELECT FROM accounts WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE`

// InsufficientBalance refuses a gift card that has nothing to give, or more points than a member has.
func InsufficientBalance(source bill.Source) *problem.Error {
	refusal := problem.Conflict("insufficient_balance", "The gift card has nothing to spend here. An unpaid booking may have reserved it.")
	refusal.Field = "gift_cards"
	if source == bill.FromPoints {
		refusal.Field, refusal.Detail = "points", "There aren't that many points to spend here. An unpaid booking may have reserved them."
	}
	return refusal
}

// drawBalances pays what it can of the offer from the order's accounts.
func (offer *Offer) drawBalances(ctx context.Context, q db.Querier, order booking.Order, lock locker) error {
	if len(order.Accounts) == 0 {
		return nil
	}
	ids := slices.Collect(maps.Keys(order.Accounts))
	if err := lock(lockAccounts, ids); err != nil {
		return err
	}
	balances, err := db.All[bill.Balance](ctx, q, `
		SELECT a.id AS account_id, a.kind AS source, CASE a.kind WHEN 'points' THEN c.point_value ELSE 1 END AS unit_value,
		       CASE WHEN pays_at(a, c) THEN spendable(a, $3, clock_timestamp()) ELSE 0 END AS units
		FROM accounts a, cinemas c WHERE a.id = ANY($1) AND c.id = $2 ORDER BY a.expires_at, a.balance, a.id`, ids, offer.CinemaID, order.ID)
	if err != nil {
		return err
	}
	for i, balance := range balances {
		asked := order.Accounts[balance.AccountID]
		if balance.Units < max(asked, 1) || balance.UnitValue == 0 {
			return InsufficientBalance(balance.Source)
		} else if asked > 0 {
			balances[i].Units = asked
		}
	}
	offer.Tenders = append(offer.Tenders, bill.Draw(balances, offer.Due(), offer.Lines.Of(bill.Ticket).Amount(), order.LeastCharge)...)
	return nil
}

// balanceTenders are those that take from an account when the booking is confirmed.
func (b *locked) balanceTenders(ctx context.Context) (bill.Tenders, error) {
	if b.Covered == 0 {
		return nil, nil
	}
	return db.All[bill.Tender](ctx, b.tx, `
		SELECT id, source, amount, points, account_id, '' AS payment_id, '' AS paid_in FROM tenders
		WHERE booking_id = $1 AND account_id IS NOT NULL AND from_tender_id IS NULL ORDER BY account_id`, b.ID)
}

// lockBalances reports whether the hold can have what it reserved. Once it has lapsed, another booking may
// have taken that. A card that has expired since the hold began still pays, and a frozen one doesn't.
func (b *locked) lockBalances(ctx context.Context) (bool, error) {
	tenders, err := b.balanceTenders(ctx)
	for _, tender := range tenders {
		if _, err := b.tx.Exec(ctx, lockAccounts, []string{tender.AccountID}); err != nil {
			return false, err
		}
		var enough bool
		err := b.tx.QueryRow(ctx, `SELECT frozen_at IS NULL AND balance - reserved(id, $2, clock_timestamp()) >= $3 FROM accounts WHERE id = $1`,
			tender.AccountID, b.ID, tender.Units()).Scan(&enough)
		if !enough {
			return false, err
		}
	}
	return true, err
}

// spendBalances follows the hold's drawBalances, or lockBalances.
func (b *locked) spendBalances(ctx context.Context) error {
	tenders, err := b.balanceTenders(ctx)
	for _, tender := range tenders {
		if err := post(ctx, b.tx, entry{AccountID: tender.AccountID, Kind: "spent", Units: -tender.Units(), BookingID: b.ID}); err != nil {
			return err
		}
	}
	return err
}

// refundToBalance gives an expired card, or one that is about to expire, 30 days to spend the money.
func (b *locked) refundToBalance(ctx context.Context, refundID string, part bill.Tender) error {
	_, err := b.tx.Exec(ctx, `UPDATE accounts SET expires_at = now() + interval '30 days' WHERE id = $1 AND expires_at < now() + interval '30 days'`, part.AccountID)
	if err != nil {
		return err
	}
	return post(ctx, b.tx, entry{AccountID: part.AccountID, Kind: "refunded", Units: part.Units(), BookingID: b.ID, RefundID: refundID})
}

// entry is one change of a balance.
type entry struct {
	AccountID, Kind           string
	Units                     int64
	BookingID, RefundID, Note string
}

// post is the one way in which a balance changes.
func post(ctx context.Context, tx pgx.Tx, e entry) error {
	_, err := tx.Exec(ctx, `
		WITH changed AS (UPDATE accounts SET balance = balance + $3 WHERE id = $1 RETURNING balance, expires_at)
		INSERT INTO entries (account_id, kind, units, balance, booking_id, refund_id, note, expires_at)
		VALUES ($1, $2, $3, (SELECT balance FROM changed), nullif($4, ''), nullif($5, ''), $6, (SELECT expires_at FROM changed))`,
		e.AccountID, e.Kind, e.Units, e.BookingID, e.RefundID, e.Note)
	return err
}
