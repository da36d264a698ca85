// Package door lets ticket holders in, once each.
package door
