// Package faultlinevalues joins a build of a project's tests through an overlay, and records the values in the functions
// that call it. It only reflects, so none of the program's methods runs. docs/extending.md describes the file.
package faultlinevalues

import (
	"encoding/json"
	"math"
	"os"
	"reflect"
	"runtime"
	"sort"
	"strconv"
	"strings"
	"sync"
)

const (
	stepsPerMethod = 2000
	stepsInAll     = 5000
	maxText        = 200
	maxItems       = 6
	maxDepth       = 2
)

var (
	mutex    sync.Mutex
	calls    int
	allSteps int
	steps    = map[int]int{}
	// Only the first process gets it: a test may start its own program again.
	output, _ = os.OpenFile(os.Getenv("FAULTLINE_VALUES"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0600)
)

// Call is one call of a watched function.
type Call struct {
	id, method, start, line int
	names                   string
	isCut                   bool
	// The names of the parameters, each followed by a pointer to it.
	parameters []interface{}
}

// Enter starts a call. The names are those in the method's source, each between spaces.
func Enter(method, start int, names string, parameters ...interface{}) *Call {
	mutex.Lock()
	defer mutex.Unlock()
	calls++
	return &Call{id: calls, method: method, start: start, line: start, names: names, parameters: parameters}
}

// Step notes the variables before a line runs, as names that are each followed by a pointer.
func (call *Call) Step(line int, variables ...interface{}) {
	mutex.Lock()
	defer mutex.Unlock()
	if !call.isCut && (steps[call.method] >= stepsPerMethod || allSteps >= stepsInAll) {
		if call.line != call.start {
			call.note(`"cut":true`)
		}
		call.isCut = true
	}
	if call.isCut {
		return
	}
	steps[call.method]++
	allSteps++
	call.line = line
	var locals []string
	for index := 0; index < len(variables); index += 2 {
		value := reflect.ValueOf(variables[index+1]).Elem()
		locals = append(locals, pair(quoted(variables[index].(string)), describe(value, call.names, 0)))
	}
	call.note(`"method":` + strconv.Itoa(call.method) + `,"start":` + strconv.Itoa(call.start) + `,"line":` + strconv.Itoa(line) +
		`,"locals":` + list(locals) + `,"limits":` + list([]string{strconv.Itoa(stepsPerMethod), strconv.Itoa(stepsInAll)}))
}

// Leave must be deferred, with a pointer to each result.
func (call *Call) Leave(results ...interface{}) {
	caller := make([]uintptr, 4)
	frames := runtime.CallersFrames(caller[:runtime.Callers(2, caller)])
	frame, _ := frames.Next()
	isUnwinding := strings.HasPrefix(frame.Function, "runtime.") && frame.Function != "runtime.deferreturn"
	if !isUnwinding {
		call.Step(call.line, call.parameters...)
	}
	mutex.Lock()
	defer mutex.Unlock()
	if call.isCut || frame.Function == "runtime.Goexit" {
		return
	}
	var values []string
	for _, result := range results {
		values = append(values, describe(reflect.ValueOf(result).Elem(), "", 0))
	}
	switch {
	case isUnwinding:
		call.note(`"raised":"panic"`)
	case len(values) == 0:
		call.note(`"returned":null`)
	case len(values) == 1:
		call.note(`"returned":` + values[0])
	default:
		call.note(`"returned":` + container("tuple", "items", values, len(values)))
	}
}

func (call *Call) note(fields string) {
	output.WriteString(`{"call":` + strconv.Itoa(call.id) + "," + fields + "}\n")
}

// Of a struct's fields it gives those among the names, or else the first few.
func describe(value reflect.Value, names string, depth int) string {
	for hops := 0; hops < 4 && (value.Kind() == reflect.Ptr || value.Kind() == reflect.Interface) && !value.IsNil(); hops++ {
		value = value.Elem()
	}
	room := maxItems
	if depth >= maxDepth {
		room = 0
	}
	var parts []string
	switch kind := value.Kind(); {
	case kind == reflect.Bool:
		return quoted(strconv.FormatBool(value.Bool()))
	case kind <= reflect.Int64:
		return quoted(strconv.FormatInt(value.Int(), 10))
	case kind <= reflect.Uintptr:
		return quoted(strconv.FormatUint(value.Uint(), 10))
	case kind <= reflect.Float64:
		format := byte('g')
		if size := math.Abs(value.Float()); size >= 1e-4 && size < 1e21 {
			format = 'f'
		}
		return quoted(strconv.FormatFloat(value.Float(), format, -1, value.Type().Bits()))
	case kind == reflect.String:
		return text("", value.String(), value.Len())
	case kind == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8:
		return text("b", string(value.Slice(0, least(value.Len(), maxText)).Bytes()), value.Len())
	case kind == reflect.Slice || kind == reflect.Array:
		for index := 0; index < least(room, value.Len()); index++ {
			parts = append(parts, describe(value.Index(index), "", depth+1))
		}
		return container("slice", "items", parts, value.Len())
	case kind == reflect.Map:
		return describeMap(value, room, depth)
	case kind == reflect.Struct && room > 0:
		for _, isNamedOnly := range []bool{true, false} {
			for index := 0; index < value.NumField() && (isNamedOnly || len(parts) < room); index++ {
				if name := value.Type().Field(index).Name; !isNamedOnly || strings.Contains(names, " "+name+" ") {
					parts = append(parts, pair(quoted(name), describe(value.Field(index), "", depth+1)))
				}
			}
			if len(parts) > 0 {
				break
			}
		}
		return container(value.Type().Name(), "fields", parts, value.NumField())
	case (kind == reflect.Ptr || kind == reflect.Interface || kind == reflect.Func) && value.IsNil():
		return `"nil"`
	}
	return `{"type":` + quoted(value.Type().String()) + "}"
}

// Go lists a map in another order each time, so only a small one is given, in order of keys.
func describeMap(value reflect.Value, room, depth int) string {
	var pairs []string
	if value.Len() <= room {
		for entries := value.MapRange(); entries.Next(); {
			pairs = append(pairs, pair(describe(entries.Key(), "", depth+1), describe(entries.Value(), "", depth+1)))
		}
	}
	sort.Strings(pairs)
	return container("map", "pairs", pairs, value.Len())
}

func least(a, b int) int {
	if a < b {
		return a
	}
	return b
}

func text(kind, content string, size int) string {
	shown := content[:least(len(content), maxText)]
	if size <= maxText {
		size = 0
	}
	return `{"type":"` + kind + `","text":` + quoted(shown) + `,"size":` + strconv.Itoa(size) + "}"
}

func container(kind, key string, parts []string, size int) string {
	return `{"type":` + quoted(kind) + `,"` + key + `":` + list(parts) + `,"size":` + strconv.Itoa(size) + "}"
}

func pair(first, second string) string { return list([]string{first, second}) }

func list(parts []string) string { return "[" + strings.Join(parts, ",") + "]" }

func quoted(text string) string {
	encoded, _ := json.Marshal(text)
	return string(encoded)
}
