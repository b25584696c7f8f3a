package fakewiki

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Fault is a way of misbehaving. Its fields combine.
type Fault struct {
	Method string // of the requests that it affects; GET if empty
	Times  int    // how many it affects; all if 0

	Status     int    // answer with this
	RetryAfter string // beside Status
	Location   string // likewise
	Body       string // likewise

	Range    *string       // answer as if this range was asked for; new("") ignores ranges
	NoLength bool          // send no Content-Length
	Corrupt  bool          // change the first byte of the body
	CutAfter int           // if not 0, drop the connection after this many bytes of body
	Stall    bool          // with CutAfter: hold the connection open instead
	Slow     time.Duration // wait this long before each 4 KiB
}

type rule struct {
	Fault
	match string
	used  int
}

// Misbehave adds a fault for the requests whose paths end in suffix. A request
// meets the earliest fault that is not used up.
func (s *Server) Misbehave(suffix string, f Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rules = append(s.rules, &rule{Fault: f, match: suffix})
}

// Behave removes every fault.
func (s *Server) Behave() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rules = nil
}

func (s *Server) fault(r *http.Request) Fault {
	for _, rule := range s.rules {
		if r.Method == cmp.Or(rule.Method, http.MethodGet) && strings.HasSuffix(r.URL.Path, rule.match) && (rule.Times == 0 || rule.used < rule.Times) {
			rule.used++
			return rule.Fault
		}
	}
	return Fault{}
}

// faulty spoils a response as it is written.
type faulty struct {
	http.ResponseWriter
	Fault
	gone     <-chan struct{} // the client has
	finished func()          // called before the last bytes are sent

	length, sent int
}

func (f *faulty) WriteHeader(status int) {
	f.length, _ = strconv.Atoi(f.Header().Get("Content-Length"))
	if f.NoLength {
		f.Header().Del("Content-Length")
	}
	f.ResponseWriter.WriteHeader(status)
}

func (f *faulty) Write(b []byte) (int, error) {
	for block := range slices.Chunk(slices.Clone(b), 4<<10) {
		time.Sleep(f.Slow)
		if f.Corrupt && f.sent == 0 {
			block[0]++
		}
		cut := f.CutAfter > 0 && f.sent+len(block) > f.CutAfter
		if cut {
			block = block[:f.CutAfter-f.sent]
		}
		if f.sent += len(block); f.sent == f.length || cut && !f.Stall {
			f.finished()
		}
		_, err := f.ResponseWriter.Write(block)
		if err := errors.Join(err, http.NewResponseController(f.ResponseWriter).Flush()); err != nil {
			return 0, err
		}
		if cut {
			if f.Stall {
				<-f.gone
			}
			panic(http.ErrAbortHandler)
		}
	}
	return len(b), nil
}
