"""What players see and touch. A screen opens another through `app.go`."""
