//go:build platforms

// Package platforms_test drives apps where they ship: on other kits and bindings, in bundles, on other displays and
// on other machines. `make test-platforms` installs what it needs.
package platforms_test
