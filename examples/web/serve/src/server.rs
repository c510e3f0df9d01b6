//! A static host for trying the page. It answers this machine only, and only with the site's files.

use std::collections::HashMap;
use std::fs;
use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::site::files_in;

/// The page is served from a subfolder, as most hosts would, so that an absolute path shows up.
const FOLDER: &str = "/threeply/";

/// Serves `site` until the process is stopped.
pub fn serve(site: &Path, port: u16) -> Result<()> {
    let mut files = HashMap::new();
    for file in files_in(site)? {
        let url = format!("{FOLDER}{}", file.display()).replace('\\', "/");
        let url = url.trim_end_matches("index.html").to_owned();
        files.insert(url, (media_type(&file), fs::read(site.join(&file))?));
    }
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|cause| anyhow!("cannot use port {port}: {cause}; choose another with --port"))?;
    println!("Play at http://{}{FOLDER} (Ctrl-C stops the server)", server.server_addr());

    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default();
        let response = match files.get(path) {
            Some((media_type, bytes)) => {
                Response::from_data(&bytes[..]).with_header(header("Content-Type", media_type))
            }
            None if FOLDER.starts_with(path) => Response::from_data([])
                .with_status_code(302)
                .with_header(header("Location", FOLDER)),
            None => Response::from_string("There is no such file.").with_status_code(404),
        };
        // A browser may hang up at any time, as when the page cancels a download.
        let _ = request.respond(response);
    }
    Ok(())
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("the headers are ASCII")
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
