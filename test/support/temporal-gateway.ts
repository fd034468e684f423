import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createSecureServer, type IncomingHttpHeaders, type ServerHttp2Stream } from 'node:http2';
import type { AddressInfo } from 'node:net';

const PERMISSION_DENIED = 7;
const UNAUTHENTICATED = 16;

/** Stands in front of a Temporal server as a hosted one does: TLS, an API key, and no operator service. */
export async function startGateway(upstreamAddress: string, apiKey: string) {
  const pem = execFileSync(
    'openssl',
    [
      ...'req -x509 -newkey rsa:2048 -nodes -days 1 -keyout - -subj /CN=localhost'.split(' '),
      ...'-addext subjectAltName=DNS:localhost -addext basicConstraints=critical,CA:FALSE'.split(' '),
    ],
    { encoding: 'utf8', stdio: 'pipe' },
  );
  const cert = pem.slice(pem.indexOf('-----BEGIN CERTIFICATE'));
  const upstream = connect(`http://${upstreamAddress}`);
  const server = createSecureServer({ key: pem, cert });

  function forward(stream: ServerHttp2Stream, headers: IncomingHttpHeaders) {
    const call = upstream.request({ ...headers, ':scheme': 'http' });
    let trailers = {};
    call.on('error', () => stream.destroy());
    call.on('trailers', (received) => (trailers = received));
    call.on('response', (answer) => {
      if (stream.destroyed) return;
      const endStream = 'grpc-status' in answer;
      stream.respond(answer, { endStream, waitForTrailers: !endStream });
      if (!endStream) call.pipe(stream);
    });
    stream.on('wantTrailers', () => stream.sendTrailers(trailers));
    stream.on('close', () => call.destroy());
    stream.pipe(call);
  }

  server.on('stream', (stream: ServerHttp2Stream, headers) => {
    // A killed client resets its streams.
    stream.on('error', () => undefined);
    const refuse = (status: number) =>
      stream.respond({ 'content-type': 'application/grpc', 'grpc-status': status }, { endStream: true });
    if (headers.authorization !== `Bearer ${apiKey}`) refuse(UNAUTHENTICATED);
    else if (headers[':path']?.includes('OperatorService')) refuse(PERMISSION_DENIED);
    else forward(stream, headers);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    env: {
      TEMPORAL_ADDRESS: `127.0.0.1:${(server.address() as AddressInfo).port}`,
      TEMPORAL_API_KEY: apiKey,
      TEMPORAL_TLS_SERVER_CA_CERT_DATA: cert,
      TEMPORAL_TLS_SERVER_NAME: 'localhost',
    },
    [Symbol.dispose]() {
      server.close();
      upstream.destroy();
    },
  };
}
