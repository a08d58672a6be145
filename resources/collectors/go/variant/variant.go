// Package faultlinevariant joins a build that holds many variants of some functions, and tells which is to run.
package faultlinevariant

import "os"

var chosen = os.Getenv("FAULTLINE_VARIANT")

// Enter tells whether this variant is the chosen one.
func Enter(variant string) bool { return variant == chosen }
