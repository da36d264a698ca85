package main

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// keyPlace marks where each request gets an idempotency key of its own.
const keyPlace = "________________"

// exchange is a request as it goes on the wire, and what its reply must have.
type exchange struct {
	request  string
	status   int
	contains string
}

func (b *bench) refusals(ctx context.Context) ([]row, error) {
	usher, textbook, err := b.hammerBoth(ctx, "refusals", func(s *seller, token, showID string) exchange {
		body := fmt.Sprintf(`{"show_id":%q,"seats":["C7"]}`, showID)
		return exchange{fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nIdempotency-Key: %s\r\n"+
			"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", s.holdPath, token, keyPlace, len(body), body),
			http.StatusConflict, "seats_taken"}
	})
	if err != nil {
		return nil, err
	}
	return []row{compare("refusals", "Refusals for taken seats", "/s", usher, textbook).atLeast(2.5)}, nil
}

func (b *bench) maps(ctx context.Context) ([]row, error) {
	usher, textbook, err := b.hammerBoth(ctx, "maps", func(_ *seller, _, showID string) exchange {
		// No If-None-Match: both sides send the whole map.
		return exchange{"GET /v1/shows/" + showID + "/seats HTTP/1.1\r\nHost: localhost\r\n\r\n", http.StatusOK, `"C7"`}
	})
	if err != nil {
		return nil, err
	}
	return []row{compare("maps", "Seat maps", "/s", usher, textbook).atLeast(4.24)}, nil
}

// sellHalf gives usher and the baseline a show that is half sold, unless they have one.
func (b *bench) sellHalf(ctx context.Context) error {
	if b.halfSold != nil {
		return nil
	}
	b.halfSold = map[*seller]string{}
	parties := slices.Collect(slices.Chunk(seatIDs(hallWidth)[:hallRows*hallWidth/2], 5))
	for _, s := range []*seller{b.usher, b.textbook} {
		showID, err := s.newShow(ctx)
		if err != nil {
			return err
		}
		if err := each(ctx, len(parties), len(parties), func(ctx context.Context, n int) error { return s.buy(ctx, showID, parties[n]) }); err != nil {
			return err
		}
		b.halfSold[s] = showID
	}
	return b.usher.settle(ctx)
}

// hammerBoth repeats one request about a show that is half sold.
func (b *bench) hammerBoth(ctx context.Context, name string, write func(s *seller, token, showID string) exchange) (usher, textbook []float64, _ error) {
	if err := b.sellHalf(ctx); err != nil {
		return nil, nil, err
	}
	exchanges := map[*seller]exchange{}
	for s, showID := range b.halfSold {
		buyer, err := s.newBuyer(ctx)
		if err != nil {
			return nil, nil, err
		}
		exchanges[s] = write(s, buyer.Token, showID)
	}
	got, err := b.rounds(ctx, name, b.Round/3, func(ctx context.Context, s *seller, length time.Duration) (score, error) {
		var replies atomic.Int64
		began := time.Now()
		err := each(ctx, b.Clients, b.Clients, func(ctx context.Context, _ int) error {
			count, err := exchanges[s].repeat(ctx, strings.TrimPrefix(s.admin.URL, "http://"), began.Add(length))
			replies.Add(count)
			return err
		})
		return score{perSecond: float64(replies.Load()) / time.Since(began).Seconds()}, err
	}, b.usher, b.textbook)
	return got[b.usher].perSecond, got[b.textbook].perSecond, err
}

// repeat makes one request at a time on one connection, and checks each reply.
// net/http's client would take more of the shared cores than the server does.
func (e exchange) repeat(ctx context.Context, address string, end time.Time) (count int64, _ error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	if err := conn.SetDeadline(end.Add(waitLimit)); err != nil {
		return 0, err
	}
	var (
		request, contains = []byte(e.request), []byte(e.contains)
		replies           = bufio.NewReader(conn)
		keyAt, keyPrefix  = strings.Index(e.request, keyPlace), rand.Text()[:6]
		body              []byte
		status            int
	)
	for ; count == 0 || time.Now().Before(end) && ctx.Err() == nil; count++ {
		if keyAt >= 0 {
			strconv.AppendInt(append(request[:keyAt], keyPrefix...), count, 10)
		}
		if _, err := conn.Write(request); err != nil {
			return count, err
		}
		if status, body, err = readReply(replies, body); err != nil {
			return count, err
		}
		if status != e.status || !bytes.Contains(body, contains) {
			return count, fmt.Errorf("wanted %d with %s, got %d: %s", e.status, e.contains, status, body)
		}
	}
	return count, nil
}

// readReply reads a reply that has a Content-Length, reusing buffer.
func readReply(replies *bufio.Reader, buffer []byte) (status int, body []byte, _ error) {
	length := 0
	for {
		line, err := replies.ReadSlice('\n')
		if rest, ok := bytes.CutPrefix(line, []byte("HTTP/1.1 ")); ok && err == nil {
			status, err = strconv.Atoi(string(rest[:3]))
		} else if rest, ok := bytes.CutPrefix(line, []byte("Content-Length: ")); ok {
			length, err = strconv.Atoi(string(bytes.TrimSpace(rest)))
		}
		if err != nil {
			return 0, nil, err
		}
		if string(line) == "\r\n" {
			body = slices.Grow(buffer[:0], length)[:length]
			_, err = io.ReadFull(replies, body)
			return status, body, err
		}
	}
}
