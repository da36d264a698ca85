package wechat

import (
	"context"
	"crypto"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/usher/usher/internal/payment"
)

const (
	publicKeyPrefix = "PUB_KEY_ID_"
	probePrefix     = "WECHATPAY/SIGNTEST/"
	tolerance       = 5 * time.Minute
	// Anyone can post a callback with an unknown serial number, so downloads are spaced out.
	downloadInterval = 10 * time.Second
	// A callback must be answered in five seconds.
	downloadTimeout = 3 * time.Second
)

// verify checks that WeChat Pay signed a reply or a callback, and lately.
func (p *Provider) verify(ctx context.Context, header http.Header, body []byte) error {
	sent, encoded := header.Get("Wechatpay-Timestamp"), header.Get("Wechatpay-Signature")
	if strings.HasPrefix(encoded, probePrefix) {
		return failure(payment.Retry, "the signature is a probe, wrong on purpose")
	}
	signature, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || len(signature) == 0 {
		return failure(payment.Retry, "the message is not signed")
	}
	seconds, err := strconv.ParseInt(sent, 10, 64)
	if err != nil || time.Since(time.Unix(seconds, 0)).Abs() > tolerance {
		return failure(payment.Retry, "the message's time is over five minutes from this server's clock")
	}
	key, err := p.key(ctx, header.Get("Wechatpay-Serial"))
	if err != nil {
		return err
	}
	if rsa.VerifyPKCS1v15(key, crypto.SHA256, digest(sent, header.Get("Wechatpay-Nonce"), string(body)), signature) != nil {
		return failure(payment.NeedsPerson, "the signature is wrong. Check --wechat-public-key or --wechat-certificates.")
	}
	return nil
}

// key finds the key that serial names. An unknown certificate may be a new one, so it is looked for.
func (p *Provider) key(ctx context.Context, serial string) (*rsa.PublicKey, error) {
	if strings.HasPrefix(serial, publicKeyPrefix) {
		if serial != p.publicKeyID {
			return nil, failure(payment.NeedsPerson, fmt.Sprintf("signed with %.64q, which is not --wechat-public-key-id", serial))
		}
		return p.publicKey, nil
	}
	name := strings.TrimLeft(strings.ToUpper(serial), "0")
	found, ok := p.certificates.Load(name)
	if !ok {
		p.downloads.Do(func() {
			if err := p.download(ctx); err != nil {
				slog.WarnContext(ctx, "can't download WeChat Pay's platform certificates", "error", err)
			}
		})
		if found, ok = p.certificates.Load(name); !ok {
			return nil, failure(payment.Retry, fmt.Sprintf("signed with the unknown certificate %.64q", serial))
		}
	}
	certificate := found.(*x509.Certificate)
	if time.Now().After(certificate.NotAfter) {
		return nil, failure(payment.Retry, "signed with the expired certificate "+name)
	}
	return certificate.PublicKey.(*rsa.PublicKey), nil
}

// download learns the current platform certificates. The reply may be signed by
// one of the new ones, so the proof that they are WeChat Pay's is that they are
// sealed with the APIv3 key.
func (p *Provider) download(ctx context.Context) error {
	// Other calls wait for this download, so it outlives its own caller.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), downloadTimeout)
	defer cancel()
	reply, err := p.send(ctx, http.MethodGet, "/v3/certificates", nil)
	if err != nil {
		return err
	}
	if reply.status != http.StatusOK {
		return refused(reply, "")
	}
	var list struct {
		Data []struct {
			Certificate sealed `json:"encrypt_certificate"`
		} `json:"data"`
	}
	if err := json.Unmarshal(reply.body, &list); err != nil {
		return err
	}
	for _, item := range list.Data {
		text, err := p.open(item.Certificate)
		if err != nil {
			return err
		}
		if err := p.trust(string(text)); err != nil {
			return err
		}
	}
	return nil
}

// trust adds the platform certificates in a PEM text.
func (p *Provider) trust(text string) error {
	blocks := pemBlocks(text)
	if len(blocks) == 0 {
		return errors.New("no certificate")
	}
	for _, der := range blocks {
		certificate, err := x509.ParseCertificate(der)
		if err != nil {
			return err
		}
		if _, ok := certificate.PublicKey.(*rsa.PublicKey); !ok {
			return errors.New("not an RSA certificate")
		}
		p.certificates.Store(fmt.Sprintf("%X", certificate.SerialNumber), certificate)
	}
	return nil
}

// sealed is data encrypted with the APIv3 key.
type sealed struct {
	Algorithm      string `json:"algorithm"`
	Nonce          string `json:"nonce"`
	AssociatedData string `json:"associated_data"`
	Ciphertext     []byte `json:"ciphertext"`
}

func (p *Provider) open(s sealed) ([]byte, error) {
	if s.Algorithm != "AEAD_AES_256_GCM" || len(s.Nonce) != p.cipher.NonceSize() {
		return nil, failure(payment.Retry, "the message is not encrypted with AES-256-GCM")
	}
	plain, err := p.cipher.Open(nil, []byte(s.Nonce), s.Ciphertext, []byte(s.AssociatedData))
	if err != nil {
		return nil, failure(payment.NeedsPerson, "the message can't be decrypted. Check --wechat-apiv3-key.")
	}
	return plain, nil
}
