package wechattest

import (
	"crypto"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"math/big"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Keys are slow to make, so all simulators in a process share them.
var (
	merchantKey     = lazyKey()
	platformKey     = lazyKey()
	certificateKeys = []func() *rsa.PrivateKey{lazyKey(), lazyKey()}
)

func lazyKey() func() *rsa.PrivateKey {
	return sync.OnceValue(func() *rsa.PrivateKey { return must(rsa.GenerateKey(rand.Reader, 2048)) })
}

func toPEM(kind string, der []byte) string {
	return string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}))
}

func privatePEM(key *rsa.PrivateKey) string {
	return toPEM("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(key)))
}

func publicPEM(key *rsa.PrivateKey) string {
	return toPEM("PUBLIC KEY", must(x509.MarshalPKIXPublicKey(key.Public())))
}

type certificate struct {
	serial, pem string
	key         *rsa.PrivateKey
}

func newCertificate(n int) certificate {
	// The leading zero is lost when the serial is read as a number.
	serial := fmt.Sprintf("0157F09EFDC096DE15EBE81A47057A7232F1%04X", n)
	number, _ := new(big.Int).SetString(serial, 16)
	key := certificateKeys[n%len(certificateKeys)]()
	template := &x509.Certificate{SerialNumber: number, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(5, 0, 0)}
	return certificate{serial, toPEM("CERTIFICATE", must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))), key}
}

// RotateCertificate publishes a new platform certificate and signs with it from now on.
func (s *Server) RotateCertificate() {
	defer s.lock()()
	s.platform = append(s.platform, newCertificate(len(s.platform)))
}

func (s *Server) listCertificates(*http.Request, []byte) (int, object) {
	if !s.quirks.Certificates {
		return refuse(http.StatusNotFound, "RESOURCE_NOT_EXISTS", "无可用的平台证书")
	}
	var list []object
	for _, c := range s.platform {
		list = append(list, object{"serial_no": c.serial, "encrypt_certificate": seal([]byte(c.pem), "certificate")})
	}
	return http.StatusOK, object{"data": list}
}

// Sign returns the headers with which WeChat Pay would have sent body at a given time.
func (s *Server) Sign(body []byte, at time.Time) http.Header {
	defer s.lock()()
	return s.sign(body, at, false)
}

func (s *Server) sign(body []byte, at time.Time, wantsPublicKey bool) http.Header {
	current := s.platform[len(s.platform)-1]
	if wantsPublicKey || !s.quirks.Certificates {
		current = certificate{serial: PublicKeyID, key: platformKey()}
	}
	nonce := rand.Text()
	sum := sha256.Sum256(fmt.Appendf(nil, "%d\n%s\n%s\n", at.Unix(), nonce, body))
	return http.Header{
		"Content-Type":        {"application/json"},
		"Wechatpay-Serial":    {current.serial},
		"Wechatpay-Timestamp": {strconv.FormatInt(at.Unix(), 10)},
		"Wechatpay-Nonce":     {nonce},
		"Wechatpay-Signature": {base64.StdEncoding.EncodeToString(must(rsa.SignPKCS1v15(nil, current.key, crypto.SHA256, sum[:])))},
	}
}

var authorizationField = regexp.MustCompile(`(\w+)="([^"]*)"`)

func authorized(r *http.Request, body []byte) bool {
	scheme, rest, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	field := map[string]string{}
	for _, match := range authorizationField.FindAllStringSubmatch(rest, -1) {
		field[match[1]] = match[2]
	}
	seconds, _ := strconv.ParseInt(field["timestamp"], 10, 64)
	return scheme == "WECHATPAY2-SHA256-RSA2048" && field["mchid"] == MerchantID && field["serial_no"] == Serial &&
		time.Since(time.Unix(seconds, 0)).Abs() < 5*time.Minute &&
		signedByMerchant(fmt.Sprintf("%s\n%s\n%d\n%s\n%s\n", r.Method, r.RequestURI, seconds, field["nonce_str"], body), field["signature"])
}

func signedByMerchant(message, encoded string) bool {
	signature, err := base64.StdEncoding.DecodeString(encoded)
	sum := sha256.Sum256([]byte(message))
	return err == nil && rsa.VerifyPKCS1v15(&merchantKey().PublicKey, crypto.SHA256, sum[:], signature) == nil
}

func seal(plain []byte, associated string) object {
	nonce := rand.Text()[:12]
	aead := must(cipher.NewGCM(must(aes.NewCipher([]byte(APIv3Key)))))
	return object{
		"algorithm": "AEAD_AES_256_GCM", "nonce": nonce, "associated_data": associated,
		"ciphertext": base64.StdEncoding.EncodeToString(aead.Seal(nil, []byte(nonce), plain, []byte(associated))),
	}
}
