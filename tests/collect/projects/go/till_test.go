package shop

import (
	"os"
	"testing"
)

func TestFailsOnce(t *testing.T) {
	if os.Mkdir(os.Getenv("MARKER"), 0o700) == nil {
		t.Error("the first time")
	}
}

func TestLater(t *testing.T) {
	t.Skip()
}

func TestTotal(t *testing.T) {
	for _, row := range []struct {
		level string
		want  int
	}{{"none", 100}, {"gold", 90}, {"silver", 95}} {
		t.Run("level ("+row.level+")", func(t *testing.T) {
			if got := (&Till{row.level}).Total(100); got != row.want {
				t.Errorf("got %d, want %d", got, row.want)
			}
		})
	}
}

func TestZero(t *testing.T) {
	if (&Till{}).Total(0) != 0 {
		t.Fail()
	}
}
