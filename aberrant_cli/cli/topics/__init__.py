"""The topics of `aberrant play`. Each is a module that holds a function of the same name."""
