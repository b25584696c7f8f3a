//go:build !unix

package staging

func (a *Area) checkMovable() error { return nil }
