// Proxy agents tell an HTTPS request by the frame of node:https in their stack.
const http = require('node:http');
const https = require('node:https');
class Agent extends http.Agent {
  get protocol() {
    return new Error().stack.includes('node:https:') ? 'https:' : 'http:';
  }
  set protocol(_) {}
  addRequest(request) {
    console.log(request.protocol, this.protocol);
  }
}
https.get('https://localhost/', { agent: new Agent() });
http.get('http://localhost/', { agent: new Agent() });
