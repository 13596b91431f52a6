### MySQL and MariaDB.
