// Package faultlinecounters joins a build of a project's tests through an overlay, and credits the blocks that run to
// one test after another.
package faultlinecounters

import (
	"os"
	"strconv"
	"sync"
	"syscall"
)

// Hits has a byte for each block. It is a mapped file, so that it outlives a crash and is shared with child processes.
var Hits = mapHits()

var (
	mutex   sync.Mutex
	current string
	// Only the first process gets it: a test may start its own program again.
	journal, _ = os.OpenFile(os.Getenv("FAULTLINE_HITS")+".journal", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0600)
)

func mapHits() []byte {
	if file, err := os.OpenFile(os.Getenv("FAULTLINE_HITS"), os.O_RDWR, 0); err == nil {
		defer file.Close()
		size, _ := file.Seek(0, 2)
		if hits, err := syscall.Mmap(int(file.Fd()), 0, int(size), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED); err == nil {
			return hits
		}
	}
	// A child that was given no environment.
	return make([]byte, 1<<24)
}

// Enter notes that a test starts, and returns what is to be called at its end.
func Enter(test string) func() {
	if journal == nil {
		return func() {}
	}
	mutex.Lock()
	defer mutex.Unlock()
	if current != "" {
		journal.WriteString("overlap\n")
		return func() {}
	}
	current = test
	write("start " + test)
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		write("end " + test)
		current = ""
	}
}

// write adds a line with the event, and the blocks that have run since the last line.
func write(event string) {
	line := []byte(event)
	for block, hit := range Hits {
		if hit != 0 {
			Hits[block] = 0
			line = strconv.AppendInt(append(line, ' '), int64(block), 10)
		}
	}
	journal.Write(append(line, '\n'))
}
