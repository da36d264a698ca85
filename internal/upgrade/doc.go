// Package upgrade tests that this build opens the database, honours the OpenAPI
// document and keeps the migrations of each version in testdata. It also times an
// upgrade. docs/operating.md says how a release records its own folder, which is
// never recorded again.
package upgrade
