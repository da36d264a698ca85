// Package upgrade tests that this build opens the database, and honours the
// OpenAPI document, of each version in testdata. To add this version's:
//
//	go test ./internal/upgrade -record NAME
//
// That needs pg_dump on PATH. A released version's folder is never recorded again.
package upgrade
