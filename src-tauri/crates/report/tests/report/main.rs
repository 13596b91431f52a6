#![cfg(test)]

mod html;
mod sample;
mod view;
