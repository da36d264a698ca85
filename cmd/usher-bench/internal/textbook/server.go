// Package textbook is what usher is measured against: a booking saga as a
// tutorial would write it, and Gin routes that ask PostgreSQL every time.
//
// It has usher's Temporal, PostgreSQL server and sandbox provider, and does less
// than usher: it checks no token, prices nothing, logs no event, issues no
// ticket and believes its webhook.
package textbook

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/jackc/pgx/v5/pgxpool"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/worker"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment/sandbox"
	"github.com/usher/usher/migrations"
)

const (
	// These are usher's own settings.
	connections, pollers, gcPercent = 16, 16, 200

	database = "textbook"
	schema   = `
		CREATE TABLE textbook_seats (
			show_id text, seat text, state text NOT NULL DEFAULT 'available', booking_id text, held_until timestamptz,
			PRIMARY KEY (show_id, seat)) WITH (fillfactor = 70);
		CREATE TABLE textbook_bookings (id text PRIMARY KEY, status text NOT NULL, payment_id text)`
	seatIsFree = `(state = 'available' OR state = 'held' AND held_until <= now())`
)

// Config says where the baseline listens and what it shares with usher.
type Config struct {
	Listen          string `required:""`
	DatabaseURL     string `required:"" env:"TEXTBOOK_DATABASE_URL"`
	TemporalAddress string `required:""`
}

type server struct {
	pool     *pgxpool.Pool
	temporal client.Client
	provider *sandbox.Client
}

// Serve runs the baseline, in a new database beside usher's, until ctx ends.
func Serve(ctx context.Context, config Config) error {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	pool, err := createDatabase(ctx, config.DatabaseURL)
	if err != nil {
		return err
	}
	defer pool.Close()
	s, url := &server{pool: pool}, "http://"+config.Listen
	till, err := sandbox.NewServer(ctx, pool, sandbox.ServerConfig{PublicURL: url, WebhookURL: url + "/webhooks/sandbox"})
	if err != nil {
		return err
	}
	if s.provider, err = sandbox.NewClient(ctx, pool, url); err != nil {
		return err
	}
	logger := log.NewStructuredLogger(slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelError})))
	uncompressed := client.ConnectionOptions{GrpcCompression: &client.GrpcCompressionNone{}}
	if s.temporal, err = client.DialContext(ctx, client.Options{HostPort: config.TemporalAddress, Logger: logger, ConnectionOptions: uncompressed}); err != nil {
		return err
	}
	defer s.temporal.Close()
	w := worker.New(s.temporal, taskQueue, worker.Options{MaxConcurrentWorkflowTaskPollers: pollers, MaxConcurrentActivityTaskPollers: pollers})
	w.RegisterWorkflow(saga)
	w.RegisterActivity(&activities{s})
	if err := w.Start(); err != nil {
		return err
	}
	defer w.Stop()

	gin.SetMode(gin.ReleaseMode)
	routes := gin.New()
	routes.GET("/readyz", func(*gin.Context) {})
	routes.POST("/v1/shows", answer(s.addShow))
	routes.GET("/v1/shows/:id/seats", answer(s.seatMap))
	routes.POST("/v1/holds", answer(s.holdAtOnce))
	routes.POST("/v1/bookings", answer(s.book))
	routes.GET("/v1/bookings/:id", answer(s.booking))
	routes.POST("/webhooks/sandbox", answer(s.webhook))
	routes.Any("/sandbox/*path", gin.WrapH(till))
	listener, err := net.Listen("tcp", config.Listen)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	if err := (&http.Server{Handler: routes, ReadHeaderTimeout: time.Minute}).Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}

func createDatabase(ctx context.Context, usherURL string) (*pgxpool.Pool, error) {
	ushers, err := pgxpool.New(ctx, usherURL)
	if err != nil {
		return nil, err
	}
	defer ushers.Close()
	if _, err := ushers.Exec(ctx, "CREATE DATABASE "+database); err != nil {
		return nil, err
	}
	config := ushers.Config()
	config.ConnConfig.Database, config.MaxConns = database, connections
	config.ConnConfig.RuntimeParams["jit"] = "off"
	config.ConnConfig.RuntimeParams["plan_cache_mode"] = "force_generic_plan"
	config.ConnConfig.RuntimeParams["enable_seqscan"] = "off"
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	// The sandbox's tables are among usher's.
	if err := migrations.Apply(ctx, pool); err != nil {
		return nil, err
	}
	_, err = pool.Exec(ctx, schema)
	return pool, err
}

func answer(handle func(context.Context, *gin.Context) (status int, body any, err error)) gin.HandlerFunc {
	return func(c *gin.Context) {
		status, body, err := handle(c.Request.Context(), c)
		if err != nil {
			status, body = http.StatusInternalServerError, gin.H{"detail": err.Error()}
		}
		c.JSON(status, body)
	}
}

func (s *server) addShow(ctx context.Context, c *gin.Context) (int, any, error) {
	var show struct{ Seats []string }
	if err := c.ShouldBindJSON(&show); err != nil {
		return 0, nil, err
	}
	id := db.NewID()
	_, err := s.pool.Exec(ctx, `INSERT INTO textbook_seats (show_id, seat) SELECT $1, unnest($2::text[])`, id, show.Seats)
	return http.StatusCreated, gin.H{"id": id}, err
}

// seatMap has PostgreSQL gather the lists, which is quicker than reading a row for each seat.
func (s *server) seatMap(ctx context.Context, c *gin.Context) (int, any, error) {
	var held, sold, blocked []string
	err := s.pool.QueryRow(ctx, `
		SELECT array_agg(seat) FILTER (WHERE state = 'held' AND held_until > now()),
		       array_agg(seat) FILTER (WHERE state = 'sold'), array_agg(seat) FILTER (WHERE state = 'blocked')
		FROM textbook_seats WHERE show_id = $1 AND state <> 'available'`, c.Param("id")).Scan(&held, &sold, &blocked)
	return http.StatusOK, gin.H{"held": held, "sold": sold, "blocked": blocked}, err
}

// holdAtOnce is the conditional UPDATE of one seat, with no workflow.
func (s *server) holdAtOnce(ctx context.Context, c *gin.Context) (int, any, error) {
	var o order
	if err := c.ShouldBindJSON(&o); err != nil {
		return 0, nil, err
	}
	tag, err := s.pool.Exec(ctx, `
		UPDATE textbook_seats SET state = 'held', booking_id = $3, held_until = now() + $4
		WHERE show_id = $1 AND seat = $2 AND `+seatIsFree, o.ShowID, o.Seats[0], c.GetHeader("Idempotency-Key"), holdTime)
	return outcome(o, tag.RowsAffected() == 1, err)
}

func outcome(o order, held bool, err error) (int, any, error) {
	if !held {
		return http.StatusConflict, gin.H{"code": "seats_taken", "seats": o.Seats}, err
	}
	return http.StatusCreated, gin.H{"id": o.ID, "status": "held"}, err
}

func (s *server) book(ctx context.Context, c *gin.Context) (int, any, error) {
	o := order{ID: db.NewID()}
	if err := c.ShouldBindJSON(&o); err != nil {
		return 0, nil, err
	}
	update, err := s.temporal.UpdateWithStartWorkflow(ctx, client.UpdateWithStartWorkflowOptions{
		StartWorkflowOperation: s.temporal.NewWithStartWorkflowOperation(client.StartWorkflowOptions{
			ID: WorkflowPrefix + o.ID, TaskQueue: taskQueue, WorkflowIDConflictPolicy: enums.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING,
		}, saga, o),
		UpdateOptions: client.UpdateWorkflowOptions{UpdateName: holdUpdate, WaitForStage: client.WorkflowUpdateStageCompleted},
	})
	var held bool
	if err == nil {
		err = update.Get(ctx, &held)
	}
	return outcome(o, held, err)
}

func (s *server) booking(ctx context.Context, c *gin.Context) (int, any, error) {
	var status, paymentID string
	err := s.pool.QueryRow(ctx, `SELECT status, coalesce(payment_id, '') FROM textbook_bookings WHERE id = $1`, c.Param("id")).
		Scan(&status, &paymentID)
	booking := gin.H{"id": c.Param("id"), "status": status}
	if paymentID != "" {
		booking["payment"] = gin.H{"id": paymentID}
	}
	return http.StatusOK, booking, err
}

func (s *server) webhook(ctx context.Context, c *gin.Context) (int, any, error) {
	body, err := io.ReadAll(c.Request.Body)
	if err != nil {
		return 0, nil, err
	}
	notice, err := s.provider.ParseWebhook(c.Request.Header, body)
	if err != nil {
		return 0, nil, err
	}
	return http.StatusNoContent, nil, s.temporal.SignalWorkflow(ctx, WorkflowPrefix+notice.PaymentID, "", paidSignal, nil)
}
