//! The badge system: an SQLite file that scenarios open at the same time.

use std::path::PathBuf;
use std::time::Duration;

use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

use crate::manager::Person;

const SCHEMA: &str = "
    CREATE TABLE badge (
        holder     TEXT PRIMARY KEY COLLATE NOCASE,
        full_name  TEXT NOT NULL,
        department TEXT,
        active     BOOLEAN NOT NULL
    );
    CREATE TABLE door_access (
        holder TEXT NOT NULL COLLATE NOCASE,
        door   TEXT NOT NULL
    );";

pub struct Badges {
    pub path: PathBuf,
    pool: SqlitePool,
}

impl Badges {
    pub async fn create(path: PathBuf) -> sqlx::Result<Self> {
        let options = SqliteConnectOptions::new()
            .filename(&path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Off)
            .busy_timeout(Duration::from_secs(5));
        let pool = SqlitePoolOptions::new().max_connections(1).connect_with(options).await?;
        sqlx::raw_sql(SCHEMA).execute(&pool).await?;
        Ok(Self { path, pool })
    }

    /// Replaces everything stored for `holder`, in one transaction; `None` leaves nothing.
    pub async fn store(&self, holder: &str, person: Option<&Person>) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        for statement in ["DELETE FROM badge WHERE holder = ?", "DELETE FROM door_access WHERE holder = ?"] {
            sqlx::query(statement).bind(holder).execute(&mut *transaction).await?;
        }
        if let Some(person) = person {
            sqlx::query("INSERT INTO badge (holder, full_name, department, active) VALUES (?, ?, ?, ?)")
                .bind(holder)
                .bind(person.full_name())
                .bind(&person.department)
                .bind(person.enabled)
                .execute(&mut *transaction)
                .await?;
            for door in &person.resources {
                sqlx::query("INSERT INTO door_access (holder, door) VALUES (?, ?)")
                    .bind(holder)
                    .bind(door)
                    .execute(&mut *transaction)
                    .await?;
            }
        }
        transaction.commit().await
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}
