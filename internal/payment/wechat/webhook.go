package wechat

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/usher/usher/internal/payment"
)

// ParseWebhook implements payment.Provider.
func (p *Provider) ParseWebhook(header http.Header, body []byte) (payment.Notice, error) {
	if err := p.verify(context.Background(), header, body); err != nil {
		return payment.Notice{}, err
	}
	var event struct {
		ID       string `json:"id"`
		Type     string `json:"event_type"`
		Resource sealed `json:"resource"`
	}
	if json.Unmarshal(body, &event) != nil || event.ID == "" {
		return payment.Notice{}, errors.New("WeChat Pay: the callback is not an event")
	}
	// A platform certificate may sign for many merchants. Only the APIv3 key is ours alone.
	plain, err := p.open(event.Resource)
	if err != nil {
		return payment.Notice{}, err
	}
	notice := payment.Notice{EventID: event.ID}
	subject, _, _ := strings.Cut(event.Type, ".")
	if subject != "TRANSACTION" && subject != "REFUND" {
		return notice, nil
	}
	var about struct {
		MerchantID   string `json:"mchid"`
		OrderID      string `json:"out_trade_no"`
		TradeState   string `json:"trade_state"`
		RefundID     string `json:"out_refund_no"`
		RefundStatus string `json:"refund_status"`
	}
	if json.Unmarshal(plain, &about) != nil || about.MerchantID != p.merchantID {
		return payment.Notice{}, errors.New("WeChat Pay: the callback is not for this merchant")
	}
	notice.PaymentID, notice.Claim = about.OrderID, string(tradeStates[about.TradeState])
	if subject == "REFUND" {
		notice.RefundID, notice.Claim = about.RefundID, string(refundStates[about.RefundStatus].Status)
	}
	return notice, nil
}
