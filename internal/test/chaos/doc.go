// Package chaos tests the promises on the real binary, while everything
// around it fails. docs/proof.md describes the test and its flags.
package chaos
