// Tests that notice how they are run.
package sides

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var level = flag.String("level", "", "")

func TestArguments(t *testing.T) {
	for _, word := range os.Args[1:] {
		if !strings.HasPrefix(word, "-test.") && word != "-level="+*level {
			t.Error(word)
		}
	}
	if *level != "gold" || testing.CoverMode() != "" {
		t.Fail()
	}
}

func TestPolluter(_ *testing.T) { spoiled = true }

func TestVictim(t *testing.T) {
	if spoiled {
		t.Error("spoiled")
	}
}

func TestLeft(t *testing.T) {
	t.Parallel()
	Left()
}

func TestRight(t *testing.T) {
	t.Parallel()
	Right()
}

func TestRows(t *testing.T) {
	t.Run("a", func(t *testing.T) { t.Log("--- FAIL: TestRows/a (0.00s)") })
	t.Run("b", func(t *testing.T) { t.Error("wrong") })
}

func ExampleRight() {
	fmt.Println(Right())
	// Output: right
}
