//go:build !amd64 || noasm

package vectors

func addScaled(dst, src []float32, scale float32) { addScaledGo(dst, src, scale) }
