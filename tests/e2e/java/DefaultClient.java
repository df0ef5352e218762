import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Posts from Java's default client, which offers to upgrade to HTTP/2 and never sends a POST twice. */
public final class DefaultClient {
    private DefaultClient() {}

    /** Takes the server's URL and a number of requests, and prints how many were answered on a kept connection. */
    public static void main(String[] arguments) throws Exception {
        HttpClient client = HttpClient.newHttpClient();
        HttpRequest request = HttpRequest.newBuilder(URI.create(arguments[0] + "/v1/layout"))
                .POST(HttpRequest.BodyPublishers.ofString("{\"game\": {}}"))
                .build();
        int kept = 0;
        for (int sent = 0; sent < Integer.parseInt(arguments[1]); sent++) {
            HttpResponse<String> answer = client.send(request, HttpResponse.BodyHandlers.ofString());
            if (answer.statusCode() == 200 && answer.headers().firstValue("connection").isEmpty()) {
                kept++;
            }
        }
        System.out.println(kept);
    }
}
