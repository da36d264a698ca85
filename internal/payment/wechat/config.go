package wechat

import (
	"cmp"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/usher/usher/internal/base/secretflag"
)

// Config is a direct merchant's settings. Errors name them as flags with the prefix "wechat-".
type Config struct {
	MerchantID         string        `name:"merchant-id" env:"MERCHANT_ID" help:"WeChat Pay merchant id (mchid)."`
	AppID              string        `name:"app-id" env:"APP_ID" help:"Id of the app that is bound to the merchant."`
	Serial             string        `name:"serial" env:"SERIAL" help:"Serial number of the merchant's API certificate."`
	PrivateKey         string        `name:"private-key" env:"PRIVATE_KEY" help:"The API certificate's private key, as PEM."`
	PrivateKeyFile     string        `name:"private-key-file" env:"PRIVATE_KEY_FILE" help:"File with the private key (apiclient_key.pem)."`
	APIv3Key           string        `name:"apiv3-key" env:"APIV3_KEY" help:"The 32-character APIv3 key, which decrypts callbacks."`
	APIv3KeyFile       string        `name:"apiv3-key-file" env:"APIV3_KEY_FILE" help:"File with the APIv3 key."`
	PublicKey          string        `name:"public-key" env:"PUBLIC_KEY" help:"WeChat Pay's public key, as PEM."`
	PublicKeyFile      string        `name:"public-key-file" env:"PUBLIC_KEY_FILE" help:"File with WeChat Pay's public key (pub_key.pem)."`
	PublicKeyID        string        `name:"public-key-id" env:"PUBLIC_KEY_ID" help:"Id of WeChat Pay's public key (PUB_KEY_ID_...)."`
	Certificates       string        `name:"certificates" env:"CERTIFICATES" help:"Platform certificates as PEM, for a merchant without a public key."`
	CertificatesFile   string        `name:"certificates-file" env:"CERTIFICATES_FILE" help:"File with the platform certificates."`
	AppSecret          string        `name:"app-secret" env:"APP_SECRET" help:"The mini-program's secret. Turns on the jsapi method."`
	AppSecretFile      string        `name:"app-secret-file" env:"APP_SECRET_FILE" help:"File with the mini-program's secret."`
	OfficialAppID      string        `name:"official-app-id" env:"OFFICIAL_APP_ID" help:"App id of the official account, if it is not --wechat-app-id."`
	OfficialSecret     string        `name:"official-secret" env:"OFFICIAL_SECRET" help:"The official account's secret. Lets buyers pay on usher's pages inside WeChat."`
	OfficialSecretFile string        `name:"official-secret-file" env:"OFFICIAL_SECRET_FILE" help:"File with the official account's secret."`
	NoH5               bool          `name:"no-h5" env:"NO_H5" help:"For a merchant without H5 payments: phones get a QR code."`
	RefundGap          time.Duration `name:"refund-gap" env:"REFUND_GAP" default:"1m" hidden:""`
	Rate               float64       `name:"rate" env:"RATE" default:"100" help:"Most calls to WeChat Pay a second, for each process; 0 for no limit."`
	BaseURL            string        `name:"base-url" env:"BASE_URL" hidden:""`
	LoginURL           string        `name:"login-url" env:"LOGIN_URL" hidden:""`
}

// New checks the settings without calling WeChat. Callbacks will go to notifyURL.
func New(cfg Config, notifyURL string) (*Provider, error) {
	var s settings
	logins, _ := lru.New[string, string](rememberedLogins) // Only a size below one fails.
	p := &Provider{
		merchantID:   s.match("merchant-id", cfg.MerchantID, `\d{1,32}`, "digits"),
		appID:        s.appID("app-id", cfg.AppID),
		serial:       s.match("serial", cleanSerial(cfg.Serial), `[0-9A-F]{1,64}`, "hexadecimal"),
		privateKey:   s.privateKey(s.read("private-key", cfg.PrivateKey, cfg.PrivateKeyFile)),
		cipher:       s.cipher(s.read("apiv3-key", cfg.APIv3Key, cfg.APIv3KeyFile)),
		appSecret:    s.read("app-secret", cfg.AppSecret, cfg.AppSecretFile),
		baseURL:      s.address("--wechat-base-url", cmp.Or(cfg.BaseURL, "https://api.mch.weixin.qq.com")),
		loginURL:     s.address("--wechat-login-url", cmp.Or(cfg.LoginURL, "https://api.weixin.qq.com")),
		notifyURL:    s.address("--public-url", notifyURL),
		authorizeURL: s.address("--wechat-login-url", cmp.Or(cfg.LoginURL, "https://open.weixin.qq.com")),
		takesH5:      !cfg.NoH5,
		refundGap:    cfg.RefundGap,
		refunds:      refundPace{lanes: make(chan struct{}, refundLanes)},
		logins:       logins,
		downloads:    rate.Sometimes{Interval: downloadInterval},
		client: &http.Client{
			Timeout: 15 * time.Second,
			// A redirect would hand the app secret on, in the Referer.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	if cfg.Rate < 0 {
		s.fail("--wechat-rate must not be negative")
	}
	if p.appSecret != "" {
		s.match("app-secret", p.appSecret, `[0-9A-Za-z]{32}`, "32 letters and digits")
	}
	secret := s.read("official-secret", cfg.OfficialSecret, cfg.OfficialSecretFile)
	if id := strings.TrimSpace(cfg.OfficialAppID); secret != "" || id != "" {
		p.official = app{
			id: s.appID("official-app-id", cmp.Or(id, p.appID)), secret: s.match("official-secret", secret, `[0-9A-Za-z]{32}`, "32 letters and digits"),
		}
	}
	publicKey := s.read("public-key", cfg.PublicKey, cfg.PublicKeyFile)
	certificates := s.read("certificates", cfg.Certificates, cfg.CertificatesFile)
	if publicKey != "" || strings.TrimSpace(cfg.PublicKeyID) != "" {
		p.publicKey = s.publicKey(publicKey)
		p.publicKeyID = s.match("public-key-id", cfg.PublicKeyID, publicKeyPrefix+`\w+`, "an id starting with "+publicKeyPrefix)
	} else if certificates == "" {
		s.fail("--wechat-public-key with --wechat-public-key-id, or else --wechat-certificates, is required")
	}
	if certificates != "" {
		if err := p.trust(certificates); err != nil {
			s.fail("--wechat-certificates must be RSA certificates in PEM form")
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	if p.publicKey != nil && p.publicKey.Equal(p.privateKey.Public()) {
		return nil, errors.New("--wechat-public-key is the merchant's own key; it must be WeChat Pay's")
	}
	return p, nil
}

// settings keeps the first fault in a Config. No fault quotes a value, which
// may be a secret put in the wrong place.
type settings struct{ err error }

func (s *settings) fail(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf(format, args...)
	}
}

// read gives "" for a key that is not set, which its user may or may not accept.
func (s *settings) read(flag, value, file string) string {
	key, err := secretflag.Optional("wechat-"+flag, value, file)
	if err != nil {
		s.fail("%w", err)
	}
	return key
}

func (s *settings) match(flag, value, pattern, want string) string {
	value = strings.TrimSpace(value)
	if value == "" {
		s.fail("--wechat-%s is required", flag)
	} else if !regexp.MustCompile(`^(?:` + pattern + `)$`).MatchString(value) {
		s.fail("--wechat-%s must be %s", flag, want)
	}
	return value
}

func (s *settings) appID(flag, value string) string {
	return s.match(flag, value, `w[wx][0-9a-z]{16}`, "18 characters starting with wx")
}

func (s *settings) address(flag, value string) string {
	u, err := url.Parse(value)
	if err != nil || u.Host == "" || (u.Scheme != "https" && u.Scheme != "http") ||
		strings.ContainsAny(value, "?#") || len(value) > 255 {
		s.fail("%s must be a short http(s) address with no query, for WeChat Pay", flag)
	}
	return strings.TrimSuffix(value, "/")
}

func (s *settings) cipher(key string) cipher.AEAD {
	s.match("apiv3-key", key, `[!-~]{32}`, "32 characters")
	block, err := aes.NewCipher([]byte(key))
	if err != nil {
		return nil
	}
	aead, _ := cipher.NewGCM(block) // It takes any AES block.
	return aead
}

func (s *settings) privateKey(text string) *rsa.PrivateKey {
	for _, der := range pemBlocks(text) {
		parsed, err := x509.ParsePKCS8PrivateKey(der)
		if err != nil {
			parsed, err = x509.ParsePKCS1PrivateKey(der)
		}
		if key, ok := parsed.(*rsa.PrivateKey); err == nil && ok && key.N.BitLen() >= 2048 {
			return key
		}
	}
	s.fail("--wechat-private-key or --wechat-private-key-file must give a 2048-bit RSA private key in PEM form (apiclient_key.pem)")
	return nil
}

func (s *settings) publicKey(text string) *rsa.PublicKey {
	for _, der := range pemBlocks(text) {
		parsed, _ := x509.ParsePKIXPublicKey(der)
		if key, ok := parsed.(*rsa.PublicKey); ok {
			return key
		}
	}
	s.fail("--wechat-public-key or --wechat-public-key-file must give an RSA public key in PEM form (pub_key.pem)")
	return nil
}

func pemBlocks(text string) (blocks [][]byte) {
	for rest := []byte(text); ; {
		var block *pem.Block
		if block, rest = pem.Decode(rest); block == nil {
			return blocks
		}
		blocks = append(blocks, block.Bytes)
	}
}

// cleanSerial takes a serial number as the merchant platform or openssl prints it.
func cleanSerial(serial string) string {
	return strings.NewReplacer("SERIAL=", "", ":", "", " ", "").Replace(strings.ToUpper(serial))
}
