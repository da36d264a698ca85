package textbook

import (
	"context"
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/internal/payment"
)

const (
	// WorkflowPrefix starts the id of every saga.
	WorkflowPrefix = "textbook-"

	taskQueue  = "textbook"
	holdUpdate = "hold"
	paidSignal = "paid"
	holdTime   = 8 * time.Minute
	seatPrice  = 4500
)

type order struct {
	ID     string
	ShowID string   `json:"show_id"`
	Seats  []string `json:"seats"`
}

// saga answers its caller as soon as the seats are held, which is the earliest it can.
func saga(ctx workflow.Context, o order) error {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{StartToCloseTimeout: 30 * time.Second})
	var (
		steps         *activities
		decided, held bool
	)
	err := workflow.SetUpdateHandler(ctx, holdUpdate, func(ctx workflow.Context) (bool, error) {
		err := workflow.Await(ctx, func() bool { return decided })
		return held, err
	})
	if err != nil {
		return err
	}
	if err := workflow.ExecuteActivity(ctx, steps.Hold, o).Get(ctx, &held); err != nil {
		return err
	}
	if decided = true; !held {
		return workflow.Await(ctx, func() bool { return workflow.AllHandlersFinished(ctx) })
	}
	if err := workflow.ExecuteActivity(ctx, steps.OpenPayment, o).Get(ctx, nil); err != nil {
		return err
	}
	if paid, _ := workflow.GetSignalChannel(ctx, paidSignal).ReceiveWithTimeout(ctx, holdTime, nil); !paid {
		return nil
	}
	return workflow.ExecuteActivity(ctx, steps.Confirm, o).Get(ctx, nil)
}

type activities struct{ *server }

func (a *activities) Hold(ctx context.Context, o order) (held bool, err error) {
	tag, err := a.pool.Exec(ctx, `
		WITH free AS (
			SELECT seat FROM textbook_seats WHERE show_id = $2 AND seat = ANY($3) AND `+seatIsFree+` ORDER BY seat FOR UPDATE),
		held AS (
			UPDATE textbook_seats SET state = 'held', booking_id = $1, held_until = now() + $4
			WHERE show_id = $2 AND seat = ANY($3) AND (SELECT count(*) FROM free) = cardinality($3) RETURNING seat)
		INSERT INTO textbook_bookings (id, status) SELECT $1, 'held' WHERE EXISTS (SELECT FROM held)`, o.ID, o.ShowID, o.Seats, holdTime)
	return tag.RowsAffected() == 1, err
}

func (a *activities) OpenPayment(ctx context.Context, o order) error {
	_, err := a.provider.Create(ctx, payment.Order{
		ID: o.ID, Amount: seatPrice * int64(len(o.Seats)), Currency: "CNY", Description: "Seats", ExpiresAt: time.Now().Add(holdTime),
	})
	if err == nil {
		_, err = a.pool.Exec(ctx, `UPDATE textbook_bookings SET payment_id = $1 WHERE id = $1`, o.ID)
	}
	return err
}

func (a *activities) Confirm(ctx context.Context, o order) error {
	_, err := a.pool.Exec(ctx, `
		WITH sold AS (
			UPDATE textbook_seats SET state = 'sold', held_until = NULL WHERE show_id = $2 AND seat = ANY($3) AND booking_id = $1)
		UPDATE textbook_bookings SET status = 'confirmed' WHERE id = $1`, o.ID, o.ShowID, o.Seats)
	return err
}
