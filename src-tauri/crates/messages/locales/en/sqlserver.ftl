### SQL Server.
