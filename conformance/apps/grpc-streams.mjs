// A gRPC service with a plain call, a failing one, and a stream in both directions.
import { promisify } from 'node:util';
import grpc from '@grpc/grpc-js';

const serialize = (message) => Buffer.from(JSON.stringify(message));
const method = (name, isStream) => ({
  path: `/Greeter/${name}`,
  requestStream: isStream,
  responseStream: isStream,
  requestSerialize: serialize,
  responseSerialize: serialize,
  requestDeserialize: JSON.parse,
  responseDeserialize: JSON.parse,
});
const service = { greet: method('greet', false), double: method('double', true) };

const server = new grpc.Server();
server.addService(service, {
  greet({ request: { name } }, answer) {
    if (name) answer(null, { greeting: `Hello, ${name}` });
    else answer({ code: grpc.status.INVALID_ARGUMENT, details: 'no name' });
  },
  double(call) {
    call.on('data', (number) => call.write(number * 2)).on('end', () => call.end());
  },
});
const port = await promisify(server.bindAsync).call(server, '127.0.0.1:0', grpc.ServerCredentials.createInsecure());

const Greeter = grpc.makeGenericClientConstructor(service);
const client = new Greeter(`127.0.0.1:${port}`, grpc.credentials.createInsecure(), { 'grpc.enable_http_proxy': 0 });
const greet = promisify(client.greet).bind(client);
console.log(await greet({ name: 'Ada' }));
console.log(await greet({}).catch((error) => error.message));

const call = client.double();
for (const number of [1, 2, 3]) call.write(number);
console.log(await call.end().toArray());

client.close();
await promisify(server.tryShutdown).call(server);
