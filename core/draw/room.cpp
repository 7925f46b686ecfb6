namespace terrace {
}
