"""Rules at the table, worked out for one character: a module for each topic. Nothing here changes a sheet."""
