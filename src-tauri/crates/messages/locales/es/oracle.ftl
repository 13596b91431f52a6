### Oracle.
