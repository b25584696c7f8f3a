package compute

// Dot returns the inner product of a and the start of b.
func Dot(a, b []float64) float64 {
	if b = prefix(b, len(a)); hasAVX2 {
		return dotAVX2(a, b)
	}
	return dotGo(a, b)
}

// Dot32 is Dot for vectors in single precision. It works in double precision.
func Dot32(a, b []float32) float64 {
	if b = prefix(b, len(a)); hasAVX2 {
		return dot32AVX2(a, b)
	}
	return dotGo(a, b)
}

// AddScaled adds k times x to the start of y.
func AddScaled(y []float64, k float64, x []float64) {
	if y = prefix(y, len(x)); hasAVX2 {
		addScaledAVX2(y, k, x)
		return
	}
	addScaledGo(y, k, x)
}

// AddScaled32 is AddScaled in single precision.
func AddScaled32(y []float32, k float32, x []float32) {
	if y = prefix(y, len(x)); hasAVX2 {
		addScaled32AVX2(y, k, x)
		return
	}
	addScaledGo(y, k, x)
}

// prefix makes the bounds check that assembly lacks.
func prefix[T any](s []T, n int) []T { return s[:n:len(s)] }

type float interface{ float32 | float64 }

// dotGo keeps eight sums, so that an addition need not wait for the one before.
func dotGo[F float](a, b []F) float64 {
	var s0, s1, s2, s3, s4, s5, s6, s7 float64
	for ; len(a) >= 8 && len(b) >= 8; a, b = a[8:], b[8:] {
		s0 += product(a[0], b[0])
		s1 += product(a[1], b[1])
		s2 += product(a[2], b[2])
		s3 += product(a[3], b[3])
		s4 += product(a[4], b[4])
		s5 += product(a[5], b[5])
		s6 += product(a[6], b[6])
		s7 += product(a[7], b[7])
	}
	total := ((s0 + s4) + (s2 + s6)) + ((s1 + s5) + (s3 + s7))
	for i, v := range a {
		total += product(v, b[i])
	}
	return total
}

func product[F float](a, b F) float64 { return float64(float64(a) * float64(b)) }

func addScaledGo[F float](y []F, k F, x []F) {
	y = y[:len(x)]
	for i, v := range x {
		y[i] += F(k * v) //nolint:unconvert // it rounds the product
	}
}
