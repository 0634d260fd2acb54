// The loader runs this first.
