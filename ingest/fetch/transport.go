package fetch

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"sync"
	"sync/atomic"
)

// A transport tells a connection that was lost, which is worth another try, from a
// host that was never reached: someone who is offline should hear so at once. It
// judges each step of a redirect by itself, for a firewall may admit only the first.
type transport struct {
	*http.Transport
	reached   sync.Map // the hosts that have accepted a connection
	unreached sync.Map // the error of each other one that was tried, so that none times out twice
}

func newTransport() *transport {
	// With a dialler of its own, a transport keeps to HTTP/1.1. That suits us: speed
	// is capped by the connection, and HTTP/2 would put all requests on one.
	return &transport{Transport: &http.Transport{
		Proxy: http.ProxyFromEnvironment, DialContext: (&net.Dialer{Timeout: connectTimeout}).DialContext,
		TLSHandshakeTimeout: connectTimeout, MaxConnsPerHost: connections, MaxIdleConnsPerHost: connections,
	}}
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	host := req.URL.Host
	if err, ok := t.unreached.Load(host); ok && !t.hasReached(host) {
		return nil, err.(error)
	}
	var connected atomic.Bool
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) {
		connected.Store(true)
		t.reached.Store(host, true)
	}}
	resp, err := t.Transport.RoundTrip(req.WithContext(httptrace.WithClientTrace(req.Context(), trace)))
	switch {
	case err == nil:
		return resp, nil
	case connected.Load():
		return nil, transient{error: err}
	}
	err = fmt.Errorf("%w %s: %w", ErrUnreachable, host, err)
	if t.hasReached(host) {
		return nil, transient{error: err}
	}
	if req.Context().Err() == nil {
		t.unreached.Store(host, err)
	}
	return nil, err
}

func (t *transport) hasReached(host string) bool {
	_, ok := t.reached.Load(host)
	return ok
}
